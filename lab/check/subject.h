#pragma once

#include "guarded_pair.h"
#include "lab/inputs/values.h"
#include "trial_renderer.h"

// The pair that is being judged, and how it is drawn.
class Subject {
  public:
    Subject(const FedPair &judged, TrialRenderer &trialRenderer, UniformValues given);

    Colors colors(const Trial &trial, std::vector<float> *depths = nullptr);
    Colors mattColors(Trial trial);  // with no highlight
    Colors unlitColors(Trial trial); // nor any diffuse light
    TrialPicture picture(const Trial &trial) { return pictureOf(trial.surface, colors(trial)); }
    Scene sceneFor(const Trial &trial) const;

    // Finds the calls of pow that make highlights, so that a trial can mute them.
    void findHighlights();
    bool shinesPerFragment() const; // all of those calls are in the fragment shader

    const FedPair &pair;
    TrialRenderer &renderer;
    // Its lights are gl_LightSource, so it is given all of OpenGL's state.
    const bool readsLightState;
    // OpenGL has ambient light that fades and light that does not, so such a term may do either.
    bool hasOwnAmbient;
    Reading reading;
    const std::map<std::string, std::string> unread; // declared in vain, with the role of each
    UniformValues pinned; // by --uniform, or because only one value is understood

    GuardedPair guarded;
    GuardedPair::Switches switches;
    std::set<size_t> highlights; // among guarded.powers
    float gamma = 1;             // every picture is raised to this, to undo the shader's own

  private:
    NeutralTextures textures_;
    std::set<size_t> vitalPowers_; // one function may raise both the highlight and the cone
};

// Every term on, and none too bright, under this one light.
Trial measuringTrial(Light light);
